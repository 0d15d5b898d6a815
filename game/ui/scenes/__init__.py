"""The screens, in a folder for each feature. No folder imports another: they ask for routes."""
