/* Loads a shared object that links to a heavy library, so that only runs which need it pay for it.
 */
#ifndef FJELL_BASE_MODULE_H
#define FJELL_BASE_MODULE_H

/* The address of `symbol` in the module `file`. After a failure it is NULL, and dlerror says why.
 */
void *module_symbol(const char *file, const char *symbol);

#endif
