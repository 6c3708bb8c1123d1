import { createInterface } from 'node:readline';

export type Terminal = {
  say(line: string): void;
  /** Resolves to undefined at the end of input or on Ctrl+C. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
};

export function openTerminal(): Terminal {
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({
    input,
    output,
    terminal: input.isTTY && output.isTTY,
    crlfDelay: Infinity,
  });
  // The iterator queues piped lines that arrive between questions; question() would drop them.
  const lines = reader[Symbol.asyncIterator]();
  const close = (): void => {
    reader.close();
    input.destroy();
  };
  let closed = false;
  reader.on('close', () => (closed = true));
  reader.on('SIGINT', close);
  process.on('SIGINT', close);
  // The reader of a pipe, such as `head`, may leave first.
  output.on('error', close);

  return {
    close,
    say: (line) => void output.write(`${line}\n`),
    async ask(prompt) {
      if (closed) output.write(prompt);
      else {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const line = await lines.next();
      if (line.done) output.write('\n');
      else if (!input.isTTY) output.write(`${line.value.replace(/(?!\t)\p{Cc}/gu, '')}\n`);
      return line.done ? undefined : line.value;
    },
  };
}
