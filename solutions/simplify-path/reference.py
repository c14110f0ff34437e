# Keep the folders on a stack. `..` pops one, and a name pushes one.


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for part in path.split("/"):
            if part == "..":
                if folders:
                    folders.pop()
            elif part not in ("", "."):
                folders.append(part)
        return "/" + "/".join(folders)
