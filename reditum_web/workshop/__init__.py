"""The Print and Make screens. The app uses `routes`, and only for a host.

Playing needs only `drafts`, so nothing is imported here: the screens bring the print code along.
"""
