# Lays out BUILD/site from the compiled game, ROOT's assets and the Chinese FONT. ESBUILD joins the page's scripts.
cmake_minimum_required(VERSION 4.4)
set(page ${ROOT}/assets/web)
set(site ${BUILD}/site)
file(REMOVE_RECURSE ${site})

# Puts a hash of the folder's files in its name, so that no cache can mix two versions.
function(seal folder result)
  file(GLOB files ${site}/${folder}/*)
  foreach(file ${files})
    file(SHA256 ${file} part)
    string(SHA256 hash "${hash}${part}")
  endforeach()
  string(SUBSTRING ${hash} 0 10 hash)
  file(RENAME ${site}/${folder} ${site}/${folder}-${hash})
  set(${result} ${folder}-${hash} PARENT_SCOPE)
endfunction()

file(COPY ${BUILD}/game.wasm ${BUILD}/assets/zh_CN.mo ${ROOT}/assets/icon.svg DESTINATION ${site}/app)
file(COPY_FILE ${BUILD}/game.js ${site}/app/runtime.js)
execute_process(COMMAND ${ESBUILD} ${page}/main.js --bundle --minify --format=esm --log-level=warning
                        --outfile=${site}/app/main.js COMMAND_ERROR_IS_FATAL ANY)
foreach(side 192 512)
  # Filled to the corners, as phones cut their own shape out of it.
  file(READ ${ROOT}/assets/icon.svg icon)
  string(REGEX REPLACE "<rect[^>]*>" "" icon "${icon}")
  file(WRITE ${BUILD}/maskable.svg "${icon}")
  execute_process(COMMAND rsvg-convert --width ${side} --background-color "#5b86d1" --output icon-${side}.png
                          ${BUILD}/maskable.svg WORKING_DIRECTORY ${site}/app COMMAND_ERROR_IS_FATAL ANY)
endforeach()
seal(app APP)

file(MAKE_DIRECTORY ${site}/font)
file(COPY_FILE ${FONT} ${site}/font/chinese.ttf)
seal(font font_folder)
set(CHINESE_FONT ${font_folder}/chinese.ttf)

file(SIZE ${BUILD}/game.wasm PROGRAM_BYTES)
configure_file(${page}/index.html ${site}/index.html @ONLY)
configure_file(${page}/manifest.webmanifest ${site}/manifest.webmanifest @ONLY)

file(GLOB NEEDED RELATIVE ${site} ${site}/${APP}/*)
list(FILTER NEEDED EXCLUDE REGEX "\\.(png|mo)$") # Installing keeps its own copy of the icons.
file(SHA256 ${site}/index.html page_hash)
string(SUBSTRING ${page_hash} 0 10 page_hash)
set(PAGE "index.html?${page_hash}")
set(OPTIONAL ${APP}/zh_CN.mo ${CHINESE_FONT})
configure_file(${page}/service-worker.js ${site}/service-worker.js @ONLY)

file(READ ${ROOT}/LICENSE licence)
file(READ ${ROOT}/third_party/README.md notices)
file(WRITE ${site}/licences.txt "${licence}\n${notices}")
