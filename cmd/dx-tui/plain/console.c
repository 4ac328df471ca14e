#include "dx-tui/plain/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/utf8.h"

bool console_open(Console *console, const App *app, Error *error)
{
    *console = (Console){.lifeline = app->lifeline};
    console->input = app->input >= 0 ? app->input : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    console->output = app->output >= 0 ? fdopen(app->output, "w") : fopen("/dev/tty", "w");
    return (console->input >= 0 && console->output) ||
           fail_system(error, STATUS_FAILED, app->output >= 0 ? "--output" : "/dev/tty", "open");
}

static void flush(Console *console)
{
    if ((fflush(console->output) != 0 || ferror(console->output)) && !console->write_error)
        console->write_error = errno;
}

bool console_close(Console *console, Error *error)
{
    /* The next program reads on from here. */
    if (console->ahead)
        lseek(console->input, -1, SEEK_CUR);
    flush(console);
    fclose(console->output);
    buffer_free(&console->line);
    if (!console->write_error || console->write_error == EPIPE)
        return true;
    errno = console->write_error;
    return fail_system(error, STATUS_FAILED, _("the output"), "write");
}

/* 0 unless the output is a terminal. */
static int count_columns(const Console *console)
{
    struct winsize size = {0};

    return ioctl(fileno(console->output), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void console_print(Console *console, Lines *lines)
{
    const int columns = count_columns(console);

    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->list[i];
        const Phrase lead = line->key ? phrase_with("{key}) ", "key", key_label(line->key).text, NULL) : printable("");

        line_print(lead.text, line->text, columns, console->output);
    }
    flush(console);
    lines_free(lines);
}

/* A byte at a time, for the lines after this one may be meant for the next program. */
static bool read_byte(const Console *console, int upstream, char *byte)
{
    struct pollfd watched[] = {{console->input, POLLIN, 0}, {console->lifeline, POLLIN, 0}, {upstream, POLLIN, 0}};

    while (poll(watched, COUNT_OF(watched), -1) < 0)
        if (errno != EINTR)
            return false;
    return !watched[1].revents && !watched[2].revents && read(console->input, byte, 1) == 1;
}

/* False if the input ends before the line does. A line ends with LF, CR LF or CR. */
static bool read_line(Console *console, int upstream)
{
    char byte = console->ahead;

    console->line.length = 0;
    console->ahead = '\0';
    for (bool held = byte; held || read_byte(console, upstream, &byte); held = false) {
        if (byte == '\r' && read_byte(console, upstream, &console->ahead) && console->ahead == '\n')
            console->ahead = '\0';
        if (byte == '\r' || byte == '\n')
            return true;
        if (console->line.length <= MAX_COMMAND_BYTES)
            buffer_add_char(&console->line, byte);
    }
    return false;
}

const char *console_ask(Console *console, int upstream)
{
    Buffer *line = &console->line;

    fputs("> ", console->output);
    flush(console);
    if (console->write_error)
        return NULL;
    const bool whole = read_line(console, upstream);

    if (!whole || !isatty(console->input))
        fputc('\n', console->output);
    if (!whole && line->length == 0)
        return NULL;
    while (line->length && strchr(" \t", line->bytes[line->length - 1]))
        line->length--;
    const char *text = buffer_text(line);

    text += strncmp(text, UTF8_MARK, strlen(UTF8_MARK)) == 0 ? strlen(UTF8_MARK) : 0;
    return text + strspn(text, " \t");
}
