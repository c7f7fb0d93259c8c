// ${banner}
"use strict";
<#-- One plain script, since a page that was opened from a file cannot import modules. -->
<#list ["dom", "rules", "machine", "lines", "search", "finder", "choices", "code", "grid", "variant", "picker", "start"] as part>

<#include "script/${part}.js" parse=false>
</#list>
