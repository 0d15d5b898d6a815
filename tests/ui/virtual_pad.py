"""A pad that SDL itself makes up, so that its events take the same way as a real one's."""

import ctypes
from pathlib import Path

import pygame


class _Description(ctypes.Structure):
    _fields_ = (
        ("counts", ctypes.c_uint16 * 8),  # version, kind, axes, buttons, hats, vendor, product
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, name):
        loaded = [line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
        self._sdl = sdl = ctypes.CDLL(next(path for path in loaded if "libSDL2-2" in path))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        description = _Description((1, 1, 6, 15), name=name.encode())
        index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        self._instance = sdl.SDL_JoystickInstanceID(self._pad)

    def set(self, button, is_down):
        self._sdl.SDL_JoystickSetVirtualButton(self._pad, button, is_down)

    def tilt(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._pad, axis, value)

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickDetachVirtual(index)

    def map(self, bindings):
        """As a line of SDL's list of pads would."""
        guid = pygame.Joystick(self._sdl.SDL_NumJoysticks() - 1).get_guid()
        self._sdl.SDL_GameControllerAddMapping(f"{guid},*,{bindings}".encode())
