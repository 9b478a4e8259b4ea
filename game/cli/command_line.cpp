#include "cli/command_line.hpp"

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace mines::cli {
namespace {

struct Dispatch {
    const std::function<int(const WindowRequest&)>& open_window;

    int operator()(const TextRequest& request) const {
        print(request.text);
        return exit_success;
    }
    int operator()(const WindowRequest& request) const { return open_window(request); }
    int operator()(const auto& request) const { return run(request); }
};

}  // namespace

int run_command_line(const std::vector<std::string>& arguments,
                     const std::function<int(const WindowRequest&)>& open_window) {
    try {
        if (const auto language = language_among(arguments)) text::use_language(*language);
        return std::visit(Dispatch{open_window}, parse_arguments(arguments));
    } catch (const UsageError& error) {
        complain(error.message());
        return exit_bad_usage;
    } catch (const Error& error) {
        complain(error.message());
    } catch (const std::bad_alloc&) {
        complain(Message("out of memory"));
    } catch (const std::exception& error) {
        complain(Message("{0}", error.what()));
    }
    return exit_failure;
}

}  // namespace mines::cli
