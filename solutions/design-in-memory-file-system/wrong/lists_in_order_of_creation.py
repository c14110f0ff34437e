# expect wrong-answer: does not sort the names of a folder.
from collections import defaultdict


class Entry:
    def __init__(self) -> None:
        self.children: defaultdict[str, Entry] = defaultdict(Entry)
        self.content: list[str] = []


class FileSystem:
    def __init__(self) -> None:
        self.root = Entry()

    def ls(self, path: str) -> list[str]:
        entry = self.walk(path)
        return [path.split("/")[-1]] if entry.content else list(entry.children)

    def mkdir(self, path: str) -> None:
        self.walk(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.walk(filePath).content.append(content)

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self.walk(filePath).content)

    def walk(self, path: str) -> Entry:
        entry = self.root
        for name in filter(None, path.split("/")):
            entry = entry.children[name]
        return entry
