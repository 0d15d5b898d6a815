"""Drives the real window without a screen: for tests, the self-test and the benchmark."""
