"""Pagemark's private package. Nothing here imports the three files beside it."""
