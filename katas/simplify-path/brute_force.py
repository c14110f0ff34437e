# Let the library do it. It would keep exactly two slashes at the start, so this gives it three or more.
import posixpath


class Solution:
    def simplifyPath(self, path: str) -> str:
        return posixpath.normpath("//" + path)
