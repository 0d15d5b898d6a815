"""Widgets. Each measures itself from its text, so no language or zoom can overflow one."""
