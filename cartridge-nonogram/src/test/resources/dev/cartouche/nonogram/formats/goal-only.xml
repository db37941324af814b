<puzzleset>
<puzzle backgroundcolor="sky">
<color name="sky" char="-">8CF</color>
<solution type="saved"><image>|?|</image></solution>
<solution><image>
|--X--|
|-----|
|XX-XX|
|XXXX-|
</image></solution>
</puzzle>
</puzzleset>
