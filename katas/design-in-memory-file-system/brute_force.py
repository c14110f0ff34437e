# Keep one flat map of paths, and search all of them for a listing.


class FileSystem:
    def __init__(self) -> None:
        self.contents: dict[str, str] = {}

    def ls(self, path: str) -> list[str]:
        if self.contents.get(path):
            return [path.split("/")[-1]]
        prefix = path.rstrip("/") + "/"
        return sorted({other[len(prefix) :].split("/")[0] for other in self.contents if other.startswith(prefix)})

    def mkdir(self, path: str) -> None:
        self.contents[path] = ""

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.contents[filePath] = self.contents.get(filePath, "") + content

    def readContentFromFile(self, filePath: str) -> str:
        return self.contents[filePath]
