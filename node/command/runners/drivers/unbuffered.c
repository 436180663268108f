/* Linked into a whole program. When asked, it has each line written at once, as it would be to a terminal. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void knightwork_unbuffer(void) {
    if (getenv("KNIGHTWORK_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}
