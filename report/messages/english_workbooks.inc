#ifdef MAKE24_MESSAGE_HEADERS
#else
#endif
