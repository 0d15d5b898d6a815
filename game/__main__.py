"""`python -m game` opens the window."""

from game.launch import main

raise SystemExit(main())
