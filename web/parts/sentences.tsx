import type { JSX } from "preact";

export function Sentences({ of }: { of: string[] }): JSX.Element {
  if (of.length === 1) return <p>{of[0]}</p>;
  return (
    <ul>
      {of.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
