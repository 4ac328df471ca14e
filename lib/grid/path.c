#include "grid/path.h"

#include "grid/path_search.h"

bool path_find(Path *path, const PathQuery *query)
{
    return path_search(path, query);
}
