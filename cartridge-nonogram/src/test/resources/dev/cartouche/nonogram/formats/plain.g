title and width 9 are only comments here

: rows
1

2 2
4
: columns
2
2
1 1
2
1
: end
So is this.
