#d
  0:   white
  b:*  #000080
:
1b
0
2b 2b
4b
:
2b
2b
1b 1b
2b
1b
:
