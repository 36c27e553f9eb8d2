# Run by CPack on the files that it is about to pack. A compiler that is not Debian's has a C++ runtime that no
# dependency can supply, so the package carries it.
execute_process(COMMAND ${CPACK_WARREN_COMPILER} -print-file-name=libstdc++.so.6
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${runtime} runtime)
execute_process(COMMAND dpkg-query --search ${runtime} RESULT_VARIABLE is_foreign OUTPUT_QUIET ERROR_QUIET)
if(is_foreign)
    set(copy "${CPACK_TEMPORARY_DIRECTORY}/usr/lib/warren/libstdc++.so.6")
    execute_process(COMMAND strip --strip-unneeded -o ${copy} ${runtime} COMMAND_ERROR_IS_FATAL ANY)
    file(CHMOD ${copy} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endif()
