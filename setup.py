"""Compiles the core, with the code in building/. The rest is in pyproject.toml."""

from setuptools import setup

from building.command import BuildCore, extensions

setup(ext_modules=extensions(), cmdclass={"build_ext": BuildCore})
