# For each word, list all the paths that spell each of its prefixes.


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {complex(row, column): letter for row, line in enumerate(board) for column, letter in enumerate(line)}

        def is_spelt(word: str) -> bool:
            paths = [[cell] for cell in cells if cells[cell] == word[0]]
            for letter in word[1:]:
                steps = ((path, path[-1] + step) for path in paths for step in (1, -1, 1j, -1j))
                paths = [[*path, cell] for path, cell in steps if cells.get(cell) == letter and cell not in path]
            return bool(paths)

        return list(filter(is_spelt, words))
