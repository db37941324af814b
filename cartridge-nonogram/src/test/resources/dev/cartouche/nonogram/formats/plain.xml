<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE pbn SYSTEM "absent.dtd">
<puzzleset>
<title>A set</title>
<puzzle type="grid" defaultcolor="black">
<title>Caf&eacute; &amp; boat</title>
<copyright>&copy; Cartouche</copyright>
<clues type="columns">
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>1</count><count>1</count></line>
<line><count>2</count></line>
<line><count>1</count></line>
</clues>
<clues type="rows">
<line><count>1</count></line>
<line></line>
<line><count>2</count><count>2</count></line>
<line><count>4</count></line>
</clues>
</puzzle>
</puzzleset>
