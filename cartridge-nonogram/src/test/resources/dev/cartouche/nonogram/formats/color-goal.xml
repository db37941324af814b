<puzzleset><puzzle>
<color name="sea" char="~">00f</color>
<color name="sun" char="o">f00</color>
<solution><image>
|ooX|
|~.~|
|X~~|
</image></solution>
</puzzle></puzzleset>
