# Write the number as ones, and keep replacing groups with larger symbols.


class Solution:
    def intToRoman(self, num: int) -> str:
        numeral = "I" * num
        rules = "IIIII=V VV=X XXXXX=L LL=C CCCCC=D DD=M DCCCC=CM CCCC=CD LXXXX=XC XXXX=XL VIIII=IX IIII=IV"
        for rule in rules.split():
            numeral = numeral.replace(*rule.split("="))
        return numeral
