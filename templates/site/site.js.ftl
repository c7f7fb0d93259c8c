// ${banner}
"use strict";
<#-- One plain script, since a page that was opened from a file cannot import modules. -->
<#list ["dom", "rules", "machine", "lines", "synonyms", "search", "finder", "choices", "code", "grid", "variant", "picker", "start"] as part>

<#include "script/${part}.js" parse=false>
</#list>
