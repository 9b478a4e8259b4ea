// A program that opens no console on a double click is given none by a shell either, and must borrow it.
#pragma once

#include "engine/system/streams.hpp"
#include "engine/system/windows/win32.hpp"

namespace engine::win32 {

// Null if the stream leads nowhere.
HANDLE handle_of(Stream stream);

// If so, the shell has probably not waited for us, and is reading the keyboard itself.
bool is_console_borrowed();

// Points the stream at the console that the program has now, if it has one.
void connect_to_console(Stream stream);

}  // namespace engine::win32
