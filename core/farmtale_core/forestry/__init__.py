"""Forestry: trees and rocks, the blades that break them, and their growing back."""
