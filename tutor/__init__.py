"""An offline pronunciation tutor."""
