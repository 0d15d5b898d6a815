"""What the system provides: the window, input devices, sound and speech."""
