# expect wrong-answer: takes every part that starts with two dots for the parent folder.


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for part in path.split("/"):
            if part.startswith(".."):
                if folders:
                    folders.pop()
            elif part not in ("", "."):
                folders.append(part)
        return "/" + "/".join(folders)
