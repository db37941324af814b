A kite: in colour
#d
   0:   white
   1:*  black
   r:%  #FF0000  the top
   +:b  #0000FF
: rows
2r 1
1+ 1+
1 2+
: columns
1r 1+ 1
1r 1+
1 2+
: end
