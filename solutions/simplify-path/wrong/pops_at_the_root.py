# expect runtime-error: goes up from the root, where the stack is empty.


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for part in path.split("/"):
            if part == "..":
                folders.pop()
            elif part not in ("", "."):
                folders.append(part)
        return "/" + "/".join(folders)
