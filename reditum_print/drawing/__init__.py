"""Pictures as plain shapes in millimetres, and the type set in them."""
