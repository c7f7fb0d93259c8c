/* ${banner} */
<#list ["base", "lists", "instruction", "grid"] as part>

<#include "style/${part}.css" parse=false>
</#list>
