#include "visualize/player/page.hpp"

#include "core/object/errors.hpp"
#include "visualize/resources.hpp"
#include "visualize/text/escapes.hpp"
#include "visualize/text/json.hpp"

namespace informer_sim {
namespace {

constexpr std::string_view webFolder = "visualize/player/web/";

// Without a "<", nothing inside a script element can end it.
std::string jsonInScript(const JsonTree& tree) { return withEscapes(compactJson(tree), {{'<', "\\u003c"}}); }

// The page's modules stay modules: an import map gives each one's name its text, as a data: URL.
std::string importMap() {
    JsonTree imports;
    for (const Resource& file : resources()) {
        if (!file.name.starts_with(webFolder) || !file.name.ends_with(".js")) continue;
        const std::string name = "player/" + std::string(file.name.substr(webFolder.size()));
        const std::string source = std::string(file.content) + "//# sourceURL=" + name;
        imports[name] =
            "data:text/javascript;charset=utf-8," + withEscapes(source, {{'%', "%25"}, {'#', "%23"}, {'\n', "%0A"}});
    }
    return jsonInScript({{"imports", imports}});
}

}  // namespace

std::string webFile(std::string_view name, const std::map<std::string_view, std::string>& slots) {
    std::string_view rest = rowNamed(resources(), "file", std::string(webFolder).append(name)).content;
    std::string text;
    for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
        const std::size_t close = rest.find("}}", open);
        text.append(rest.substr(0, open)).append(slots.at(rest.substr(open + 2, close - open - 2)));
        rest.remove_prefix(close + 2);
    }
    return text.append(rest);
}

std::string playerPage(const JsonTree& data) {
    static const std::string modules = importMap();
    std::string style;
    for (const char* sheet : {"theme", "player", "aside", "narration", "dialogs", "stage", "screens"})
        style += webFile(std::string(sheet) + ".css");
    return webFile("player.html", {{"title", escapedHtml(data.at("reel").at("title").get<std::string>())},
                                   {"style", style},
                                   {"data", jsonInScript(data)},
                                   {"modules", modules}});
}

}  // namespace informer_sim
