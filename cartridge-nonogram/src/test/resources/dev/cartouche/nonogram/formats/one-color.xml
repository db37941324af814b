<puzzleset>
<puzzle defaultcolor="white">
<color name="red" char="r">F00</color>
<color name="blue" char="b">00F</color>
<clues type="columns">
<line><count color="red">2</count></line>
<line><count color="red">2</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">2</count></line>
<line><count color="red">1</count></line>
</clues>
<clues type="rows">
<line><count color="red">1</count></line>
<line></line>
<line><count color="red">2</count><count color="red">2</count></line>
<line><count color="red">4</count></line>
</clues>
</puzzle>
<puzzle type="triddler"/>
</puzzleset>
