"""Sound in and out: files, the microphone, and checks on a take."""
