<puzzleset><puzzle>
<color name="white" char=".">fff</color>
<color name="sea" char="~">00f</color>
<color name="sun" char="o">ff0000</color>
<clues type="columns">
<line><count color="sun">1</count><count color="sea">1</count><count>1</count></line>
<line><count color="sun">1</count><count color="sea">1</count></line>
<line><count>1</count><count color="sea">2</count></line>
</clues>
<clues type="rows">
<line><count color="sun">2</count><count color="black">1</count></line>
<line><count color="sea">1</count><count color="sea">1</count></line>
<line><count>1</count><count color="sea">2</count></line>
</clues>
</puzzle></puzzleset>
