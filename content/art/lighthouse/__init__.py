"""The lighthouse, inside and out, derelict and mended."""
