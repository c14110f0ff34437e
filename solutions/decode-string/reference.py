# At each opening bracket, save the text so far and the count on a stack.


class Solution:
    def decodeString(self, s: str) -> str:
        saved, text, times = [], "", 0
        for character in s:
            if character.isdigit():
                times = times * 10 + int(character)
            elif character == "[":
                saved.append((text, times))
                text, times = "", 0
            elif character == "]":
                before, repeats = saved.pop()
                text = before + text * repeats
            else:
                text += character
        return text
