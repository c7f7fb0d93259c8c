/* ${banner} */
<#list ["base", "lists", "instruction", "picker", "grid"] as part>

<#include "style/${part}.css" parse=false>
</#list>
