#include <sys/eventfd.h>

// libdispatch exports these for CoreFoundation's run loop. They let any poll loop run main-actor work.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);
