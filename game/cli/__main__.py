"""`python -m game.cli`, the same as `scopa-cli`."""

from game.cli.main import main

raise SystemExit(main())
