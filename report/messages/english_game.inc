#ifdef MAKE24_INCLUDES
#else
#endif
