# Writes OUTPUT, a source file that defines assets::NAME as the bytes of INPUT.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"assets/assets.hpp\"
static constexpr std::uint8_t ${NAME}_bytes[] = \"${bytes}\";
constinit const assets::Bytes assets::${NAME}{${NAME}_bytes, sizeof ${NAME}_bytes - 1};
")
