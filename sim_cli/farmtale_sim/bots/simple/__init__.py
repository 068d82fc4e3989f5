"""Farming by habit, with no plan: `diligent`, and the field work of `casual`.

`work` and `jobs` can farm too, and do it better. This stays for two reasons. It is the `Farmer`
that designers subclass to change one habit, and the goals of `seasons` are placed by how it plays.
"""
