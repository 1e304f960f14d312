; Reads of video memory: falling sand.
; expect: 58C9
%define FRAMES 12000
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        imul bx, bp, 89
        and bx, 255
        lea ax, [bp + 1]
        or al, 1
        mov [bx + 30], ax
        mov dword [bx + 63680], 0
        mov si, 63679
.grain: mov al, [si]
        test al, al
        jz .next
        lea di, [si + 320]
        cmp byte [di], 0
        je .fall
        dec di
        cmp byte [di], 0
        je .fall
        scasw
        cmp byte [di], 0
        jne .next
.fall:  mov byte [si], 0
        stosb
.next:  dec si
        jnz .grain
        pop ds
        ret
