"""The workbench: a local page that follows a mod as it is edited.

The server holds answers and draws pages. It never runs a mod: worker processes do, so that
any work can be stopped.
"""
