#pragma once

#include <memory>

namespace engine {

// Owns an SDL object: Handle<SDL_Window, SDL_DestroyWindow>.
template <class Object, auto destroy>
struct Destroy {
    void operator()(Object* object) const { destroy(object); }
};

template <class Object, auto destroy>
using Handle = std::unique_ptr<Object, Destroy<Object, destroy>>;

}  // namespace engine
